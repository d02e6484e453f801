import { RemovalPolicy } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { KEPT_DAYS } from '../../shared/retention.ts';

export const expiringLogs = (scope: Construct, id: string): LogGroup =>
  new LogGroup(scope, id, {
    retention: KEPT_DAYS.log as RetentionDays,
    removalPolicy: RemovalPolicy.DESTROY,
  });

/**
 * A function's log group, and a role that may write there alone. Lambda's usual role may also create
 * groups, so a line that arrives after `cdk destroy` brings the group back, never to expire.
 */
export function loggingRole(scope: Construct): { logGroup: LogGroup; role: Role } {
  const logGroup = expiringLogs(scope, 'Logs');
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);
  return { logGroup, role };
}
